from django.db import migrations

from campaigns.history.old_entries import answered_aloud


def mark(apps, schema_editor):
    database = schema_editor.connection.alias
    findings = apps.get_model("sheets", "Finding").objects.using(database)
    for finding_id in answered_aloud(findings, apps.get_model("campaigns", "Entry").objects.using(database)):
        findings.filter(id=finding_id).update(aloud=True)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_events_for_old_entries"), ("sheets", "0015_relationships")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
