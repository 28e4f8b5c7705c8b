// Most runs never need the library, and only require() can load it on demand without making its callers async.
exports.loadYaml = () => require("yaml");
