-- Gives a request's first answer, if it has had one.
return first_answer() or {'NEW', ''}
