// Most runs meet no signing request, and only require() can load the library on demand without making its callers async.
exports.decodeDer = (der) => require("@lapo/asn1js").ASN1.decode(der);
