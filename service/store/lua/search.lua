-- One batch of a walk through the records that can name a person.
-- Returns the next cursor, and the keys of those that hold any of the given texts.
local cursor, batch = unpack(redis.call('SCAN', ARGV[1], 'COUNT', 500, 'TYPE', 'string'))
local KINDS = {table = true, home = true, person = true, errand = true, damaged = true}

local found = {}
for _, key in ipairs(batch) do
  local raw = KINDS[string.match(key, '^%a*')] and redis.call('GET', key)
  for index = 2, raw and #ARGV or 0 do
    if string.find(raw, ARGV[index], 1, true) then
      table.insert(found, key)
      break
    end
  end
end
return {cursor, found}
