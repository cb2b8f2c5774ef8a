"""All that can be done or asked, and who may. Nothing here knows of discord.py."""
