// esbuild gathers imported style sheets into the one that index.html links.
declare module '*.css';
