export default {
  'lessons.storageFull':
    'This browser’s storage is full, so these changes are not kept. Download the lesson to keep them.',
  'lessons.onlyInThisTab': 'Not kept. Open it and download it before you close this tab.',
  'rooms.storageFull': 'This browser’s storage is full, so only this tab knows who you are. Keep it open.',
  'rooms.storageFullForHost':
    'This browser’s storage is full, so only this tab knows that you are the host. Keep your host link.',
  'rooms.leavingErasesWork': 'Your snapshots, experiments and drafts in this browser will be erased.',
  'rooms.leavingKeepsLessons':
    '{count, plural, one {Your lesson stays, and the next person can open it. You can delete it} other {Your # lessons stay, and the next person can open them. You can delete them}} under Lessons.',
  'rooms.leavingUnstoredLessons':
    '{count, plural, one {One lesson is only in this tab. Download it} other {# lessons are only in this tab. Download them}} first.',
  'rooms.hostedRoomNotFound': 'Not found on this server',
  'rooms.forgetHostedRoom': 'Forget room {code}',
  'rooms.forgetHostedRoomQuestion':
    'Forget this room? If it comes back, you will need its host link to be its host again.',
  'snapshots.onlyInThisTab':
    'This browser could not store it, so it is lost when you close this tab. Download it, or attach it to an answer.',
} as const;
