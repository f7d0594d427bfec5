"""Telling a Discord channel what the table can read."""
