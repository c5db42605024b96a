"""The same for PostgreSQL, whose driver is an extra."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base as postgresql

from .impatient import PATIENCE_SECONDS, Impatient


class ImpatientPostgreSQL(Impatient, postgresql.DatabaseWrapper):
    timeout_option = "connect_timeout"

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """A paused server enforces no time-out and its machine still acknowledges every packet."""
        connection = super().get_new_connection(conn_params)
        wait = connection.wait

        def wait_briefly(steps: Any, **options: Any) -> Any:
            try:
                return wait(steps, **options | {"timeout": PATIENCE_SECONDS})
            except psycopg.OperationalError as error:
                if connection.info.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                    connection.close()
                    self.outages.begin(error)
                raise

        connection.wait = wait_briefly
        return connection

    def init_connection_state(self) -> None:
        """Without this, a statement that waits for a lock would outlive its closed connection."""
        super().init_connection_state()
        self.connection.execute(f"SET statement_timeout = '{PATIENCE_SECONDS + 1}s'")
