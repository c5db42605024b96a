"""What the site remembers about a learner, without knowing who they are.

The three statements behind a lesson's answer are plain SQL that both databases read, because
building them through the ORM took a quarter of the answer's time.
"""
