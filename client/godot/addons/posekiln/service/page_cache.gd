extends RefCounted
## The pages of characters' packs, by file name. A name is a hash of the content, so it never goes
## stale. The least recently used are evicted, but stay alive in the packs that show them.

const _MAX_PIXELS := 16 << 20
## The most pages that a request may list as known.
const _MAX_PAGES := 1000

## The least recently used first.
var _textures: Dictionary[String, Texture2D] = {}
var _pixels := 0


## A copy, which keeps the pages that a request names until its reply has come.
func held() -> Dictionary[String, Texture2D]:
	return _textures.duplicate()


## Takes a page from [param known], and keeps it as the most recently used.
func use(file: String, known: Dictionary[String, Texture2D]) -> Texture2D:
	var texture: Texture2D = known.get(file)
	if not texture:
		PosekilnError.report("INVALID_IMAGES", "The page %s did not come, or came damaged." % file)
		return null
	_forget(file)
	_textures[file] = texture
	_pixels += texture.get_width() * texture.get_height()
	while _textures.size() > _MAX_PAGES or (_pixels > _MAX_PIXELS and _textures.size() > 1):
		_forget(str(_textures.keys()[0]))
	return texture


func _forget(file: String) -> void:
	if file in _textures:
		_pixels -= _textures[file].get_width() * _textures[file].get_height()
		_textures.erase(file)
