"""Lamplight's own files, and the way into a campaign for whatever `sessions.files.parsers` finds."""
