"""Messages and the user's language, for a front end that has loaded nothing else yet."""

from rulings.text.language import LANGUAGES, Catalog, Message, locale_language

__all__ = ["LANGUAGES", "Catalog", "Message", "locale_language"]
