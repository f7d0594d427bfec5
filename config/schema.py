"""How a database's tables stand to this version's."""

from typing import Any

from django.core.management import CommandError, call_command
from django.db.migrations.executor import MigrationExecutor


def is_new(database: Any) -> bool:
    return not MigrationExecutor(database).loader.applied_migrations


def is_behind(database: Any) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate(database: Any, called: str) -> None:
    loader = MigrationExecutor(database).loader
    replaced = {name for migration in loader.disk_migrations.values() for name in migration.replaces}
    if unknown := loader.applied_migrations.keys() - loader.disk_migrations.keys() - replaced:
        app, name = min(unknown)
        raise CommandError(f"{called} was written by a newer Lamplight (it has {app}.{name}). Upgrade this one first.")
    if is_behind(database):
        call_command("migrate", database=database.alias, verbosity=0, interactive=False, skip_checks=True)
