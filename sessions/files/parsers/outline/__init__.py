"""A case as a Markdown outline. Its keys are a file format, so they are never translated."""
