"""Reading what people save, and writing whole or not at all."""
