// Stand-ins for the parts of LDAP names and filters, and of certificate subjects, which are written the same way:
//
//   cn=Pat Doe,ou=Payments,dc=acme,dc=com   ->   cn=name1,ou=name2,dc=name3,dc=com
import { numbering } from "./stand-ins.ts";

const TYPE = "(?:dc|DC|ou|OU|cn|CN|uid|UID|[oOlLcC]|st|ST)(?:=|%3[Dd])";
const COMMA = "(?:,|%2[Cc]) ?";
const INNER = String.raw`(?:[^,=\n"\\%]|\\{1,4},|%(?!2[Cc]|3[Dd])){1,80}`;
// No comma ends the last value, so it takes only those further words that start with a capital.
const LAST = String.raw`[^\s,="'\\)\]?;:/]{1,80}(?: [A-Z][A-Za-z.]{0,30}(?![\w=:])){0,4}`;
const NAME = new RegExp(String.raw`(?<![A-Za-z\d])(?:${TYPE}${INNER}${COMMA}(?=${TYPE})){0,20}${TYPE}${LAST}`, "g");
const PART = new RegExp(`(${TYPE})(.+?)(?=${COMMA}${TYPE}|$)`, "g");
const FILTER =
  /(\((?:uid|cn|sn|sAMAccountName|userPrincipalName|memberUid|givenName|displayName)=)([^()*=\n]{1,80})(?=\*?\))/gi;
const PLATFORM = /(?:=|^)(?:system:|openshift|kube)/i;
const TELLS_NOTHING = /^(?:com|net|org|local|users?|people|groups?|accounts|name\d+|\d+)$/i;

export function createDirectoryAnonymizer(): (text: string) => string {
  const number = numbering();
  const hide = (part: string, type: string, value: string): string =>
    TELLS_NOTHING.test(value) ? part : `${type}name${number(value.toLowerCase())}`;
  const hideName = (name: string): string => {
    const isDirectory = /(?:^|,|%2C) ?dc(?:=|%3D)/i.test(name);
    // Alone, `uid=` and `o=` are fields of any log line.
    const isSubject = (name.match(PART)?.length ?? 0) > 1 && /\b(?:cn|ou)(?:=|%3D)/i.test(name) && !PLATFORM.test(name);
    return isDirectory || isSubject ? name.replace(PART, hide) : name;
  };
  return (text) => text.replace(NAME, hideName).replace(FILTER, hide);
}
