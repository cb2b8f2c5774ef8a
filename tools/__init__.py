"""Programs that make the data which the bot ships."""
