-- All that most actions need to read, in one round trip.
local now, person_key, seen_key, seen_id, quota_key, quota_field, table_code = unpack(ARGV)

local person = person_key ~= '' and redis.call('GET', person_key)
local code = table_code ~= '' and table_code or person and parse(person).table
if type(code) ~= 'string' then code = false end

return {
  string.format('%.6f', game_time(tonumber(now))),
  seen_key ~= '' and redis.call('SISMEMBER', seen_key, seen_id) or 0,
  quota_key ~= '' and tonumber(redis.call('HGET', quota_key, quota_field)) or 0,
  person,
  code,
  code and redis.call('GET', 'table:' .. code),
}
