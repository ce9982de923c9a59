"""The rulings site: static pages that work from any host, from a USB stick, and offline."""
