"""A learner's notebooks: making copies, reading what they hold, updating them, reporting."""
