// Embind registers every built-in type. These never cross, so their converters are left out.
function ignore() {}

for (const type of ['bigint', 'emval', 'memory_view', 'std_wstring']) {
  const name = `_embind_register_${type}`;
  Object.assign(LibraryManager.library, { [name]: ignore, [`${name}__deps`]: [] });
}
