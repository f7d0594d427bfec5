from typing import Annotated

from campaigns.operations.inputs import between

Tier = Annotated[int, between(1, 99)]
