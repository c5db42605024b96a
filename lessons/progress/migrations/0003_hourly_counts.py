from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("progress", "0002_sprints_and_editions"),)

    operations = (
        migrations.CreateModel(
            name="HourlyCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(max_length=64)),
                ("hour", models.DateTimeField(db_index=True)),
                ("used", models.IntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("address", "hour"), name="hourly_count_once")
                ],
            },
        ),
    )
