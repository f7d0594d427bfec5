"""How a database's tables stand to this version's."""

from typing import Any

from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _


def is_new(database: Any) -> bool:
    return not MigrationExecutor(database).loader.applied_migrations


def is_behind(database: Any) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate(database: Any) -> None:
    loader = MigrationExecutor(database).loader
    replaced = {name for migration in loader.disk_migrations.values() for name in migration.replaces}
    if unknown := loader.applied_migrations.keys() - loader.disk_migrations.keys() - replaced:
        message = (
            _("The database was written by a newer Lamplight (it has %(change)s). Upgrade this one first.")
            if database.alias == DEFAULT_DB_ALIAS
            else _("The backup was written by a newer Lamplight (it has %(change)s). Upgrade this one first.")
        )
        raise CommandError(message % {"change": ".".join(min(unknown))})
    if is_behind(database):
        call_command("migrate", database=database.alias, verbosity=0, interactive=False, skip_checks=True)
