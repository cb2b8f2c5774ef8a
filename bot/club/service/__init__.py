"""All that can be done or asked here, and who may."""
