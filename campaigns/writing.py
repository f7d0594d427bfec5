"""A released name for `campaigns.operations.act`."""

from campaigns.database import writer
from campaigns.operations.act import Act, write

__all__ = ["Act", "write", "writer"]
