"""The templates, styles and scripts of the published site."""
