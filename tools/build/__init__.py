"""Build the notebooks from notebooks/source. See docs/authoring.md."""


class BuildError(Exception):
    """A problem in a source that its author can mend."""
