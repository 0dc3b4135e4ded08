-- Extend the leases on agenda entries whose work is still going on.
run_even_when_full()
local until_time = game_time(tonumber(ARGV[1])) + tonumber(ARGV[2])
for index = 3, #ARGV do
  redis.call('ZADD', 'agenda', 'XX', until_time, ARGV[index])
end
