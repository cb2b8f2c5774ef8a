"""The live board: a second front end of the service, which runs in a browser."""
