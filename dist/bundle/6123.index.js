export const id=6123,ids=[6123],modules={16123:((O,b,d)=>{d.d(b,{$6:()=>f,Zd:()=>p,af:()=>i,b6:()=>A,bI:()=>o,c3:()=>s,fK:()=>r,gT:()=>c,i1:()=>a,rl:()=>x,tI:()=>y});function o(t){return typeof t=="ob\
ject"&&t!==null&&!Array.isArray(t)}function r(t,...e){return e.reduce((n,u)=>typeof n=="object"&&n!==null&&Object.hasOwn(n,u)?n[u]:void 0,t)}function i(t,...e){const n=r(t,...e);return o(n)?n:{}}function c(t,...e){
const n=r(t,...e);return Array.isArray(n)?n:n==null?[]:[n]}function f(t,...e){const n=r(t,...e);return typeof n=="number"||typeof n=="boolean"||typeof n=="bigint"?String(n):typeof n=="string"?n:null}function a(t,...e){
return c(t,...e).flatMap(n=>f(n)??[])}function p(t,...e){return Object.fromEntries(Object.entries(i(t,...e)).flatMap(([n,u])=>{const l=f(u);return l===null?[]:[[n,l]]}))}function s(t){return Array.isArray(
t)?t:[]}function y(t){return s(t).filter(o)}function A(t){return typeof t=="string"?t:void 0}function x(t){return typeof t=="number"?t:void 0}})};
