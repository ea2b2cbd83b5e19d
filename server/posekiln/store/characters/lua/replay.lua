-- Returns the stored answer if the request is a retry, and never runs the change.
return early_reply() or {'NEW', ''}
