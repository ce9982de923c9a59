"""The rulings site: static pages that work from any host, from a USB stick, and offline."""

from rulings.site.building import Built, build_site

__all__ = ["Built", "build_site"]
