// For the linter, which unlike vue-tsc cannot look inside a component.
declare module '*.vue' {
  const component: import('vue').Component;
  export default component;
}
