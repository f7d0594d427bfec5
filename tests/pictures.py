"""Pictures to upload."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def picture(kind="PNG", size=(40, 30), mode="RGB", **options):
    data = BytesIO()
    Image.new(mode, size, "red").save(data, kind, **options)
    return data.getvalue()


def upload(data=None):
    return SimpleUploadedFile("face.png", picture() if data is None else data, "image/png")
