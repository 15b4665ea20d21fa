"""Pages, slides and handouts, built from notebooks/source by Pandoc. See docs/publishing.md."""


class PublishError(Exception):
    """A problem that the person who runs the build can mend."""
