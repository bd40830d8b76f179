// Packs a homework file as a SCORM 1.2 package, which a learning system can open.

import { strToU8, zipSync } from 'fflate';

const SCHEMA = 'http://www.imsproject.org/xsd/imscp_rootv1p1p2';
const ADL = 'http://www.adlnet.org/xsd/adlcp_rootv1p2';

const escaped = (text: string): string => text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function scormPackage(html: string, title: string): Uint8Array<ArrayBuffer> {
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="wildlife" version="1" xmlns="${SCHEMA}" xmlns:adlcp="${ADL}">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="lessons">
    <organization identifier="lessons">
      <title>${escaped(title)}</title>
      <item identifier="lesson" identifierref="page"><title>${escaped(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
  return new Uint8Array(zipSync({ 'imsmanifest.xml': strToU8(manifest), 'index.html': strToU8(html) }));
}
