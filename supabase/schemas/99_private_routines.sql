-- Postgres lets everyone run a new function. This file comes last, so that it covers every helper.

revoke all on all routines in schema private from public;
