declare module 'icon:*' {
  const dataUrl: string;
  export default dataUrl;
}
