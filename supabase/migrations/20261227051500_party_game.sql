-- Puzzle Party joins the games that a group's room can be on.

insert into private.games values ('party', 50, 100, false);
