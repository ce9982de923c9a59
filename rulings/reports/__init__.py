"""Reports on checked decks: CSV for a spreadsheet, or one HTML file for paper and phones."""
