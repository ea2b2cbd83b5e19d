-- Returns a character's newest record, deleted or not.
return (find(ARGV[1]))
