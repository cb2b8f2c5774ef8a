"""All that the features need to talk to Discord: receiving, answering and posting."""
