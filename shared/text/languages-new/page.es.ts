export default {
  'lessons.storageFull':
    'El almacenamiento de este navegador está lleno, así que estos cambios no se guardan. Descarga la lección para conservarlos.',
  'lessons.onlyInThisTab': 'No está guardada. Ábrela y descárgala antes de cerrar esta pestaña.',
  'rooms.storageFull':
    'El almacenamiento de este navegador está lleno, así que solo esta pestaña sabe quién eres. No la cierres.',
  'rooms.storageFullForHost':
    'El almacenamiento de este navegador está lleno, así que solo esta pestaña sabe que eres el anfitrión. Guarda tu enlace de anfitrión.',
  'rooms.leavingErasesWork': 'Se borrarán tus capturas, experimentos y borradores de este navegador.',
  'rooms.leavingKeepsLessons':
    '{count, plural, one {Tu lección se queda, y la siguiente persona podrá abrirla. Puedes eliminarla} other {Tus # lecciones se quedan, y la siguiente persona podrá abrirlas. Puedes eliminarlas}} en Lecciones.',
  'rooms.leavingUnstoredLessons':
    '{count, plural, one {Una lección está solo en esta pestaña. Descárgala} other {# lecciones están solo en esta pestaña. Descárgalas}} antes.',
  'rooms.hostedRoomNotFound': 'No se encuentra en este servidor',
  'rooms.forgetHostedRoom': 'Olvidar la sala {code}',
  'rooms.forgetHostedRoomQuestion':
    '¿Olvidar esta sala? Si vuelve, necesitarás su enlace de anfitrión para volver a dirigirla.',
  'snapshots.onlyInThisTab':
    'Este navegador no pudo guardarla, así que se perderá al cerrar esta pestaña. Descárgala o adjúntala a una respuesta.',
};
