"""A learner's notebooks as files: copying, reading and updating them. Nothing here runs them."""
