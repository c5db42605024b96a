import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("progress", "0001_initial"),)

    operations = (
        migrations.CreateModel(
            name="Sprint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("drill", models.CharField(max_length=40)),
                ("game", models.CharField(max_length=20)),
                ("level", models.SmallIntegerField()),
                ("number", models.IntegerField()),
                ("edition", models.SmallIntegerField()),
                ("rules", models.TextField()),
                ("ends", models.DateTimeField()),
                ("right", models.IntegerField(default=0)),
                ("missed", models.SmallIntegerField(default=0)),
                ("best", models.IntegerField(default=0)),
                ("best_before", models.IntegerField(default=0)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="drillanswer",
            name="drill_answer_once",
        ),
        migrations.AddField(
            model_name="drillanswer",
            name="edition",
            field=models.SmallIntegerField(db_default=1),
        ),
        migrations.AddIndex(
            model_name="reviewitem",
            index=models.Index(fields=["learner", "due", "id"], name="review_next"),
        ),
        migrations.AddIndex(
            model_name="reviewitem",
            index=models.Index(
                fields=["learner", "source", "due", "id"], name="review_next_of_source"
            ),
        ),
        migrations.AddConstraint(
            model_name="drillanswer",
            constraint=models.UniqueConstraint(
                fields=("learner", "drill", "game", "level", "number", "edition"),
                name="drill_answer_once",
            ),
        ),
        migrations.AddField(
            model_name="sprint",
            name="learner",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="progress.learner"
            ),
        ),
        migrations.AddConstraint(
            model_name="sprint",
            constraint=models.UniqueConstraint(
                fields=("learner", "drill", "game", "level"), name="sprint_once"
            ),
        ),
    )
