"""What a page may ask about studying and sharing games."""
