-- Earlier releases stored addresses as they came. The counts last a day at most, so they start again.
delete from private.rate_counts where true;
delete from private.stored_bytes where true;
update private.room_codes set address = private.address_hash(address) where address !~ '^([0-9a-f]{64})?$';
update private.pictures set address = private.address_hash(address) where address !~ '^([0-9a-f]{64})?$';

update private.pictures set shown_in = room_id where room_id is not null;
-- A maintainer's own limit stays.
update private.settings set most_uploads = 500 where most_uploads = 200;
