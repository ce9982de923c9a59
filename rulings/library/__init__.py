"""Opening games; looking up, describing and verifying their entries."""
