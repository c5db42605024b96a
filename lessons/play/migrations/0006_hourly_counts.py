from django.db import migrations


class Migration(migrations.Migration):
    dependencies = (("play", "0005_class_tables"),)

    operations = (
        migrations.DeleteModel(
            name="HourlyCount",
        ),
    )
