"""A released name for `campaigns.operations.act`."""

from campaigns.database import QUEUE_SECONDS, writer
from campaigns.operations.act import Act, write

__all__ = ["QUEUE_SECONDS", "Act", "write", "writer"]
