"""`actlib report`: what one learner's notebooks say, or a whole class's."""
