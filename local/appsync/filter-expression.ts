import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { convertToAttr } from '@aws-sdk/util-dynamodb';

export type Filter = Record<string, unknown>;

export interface Expression {
  expression: string;
  expressionNames: Record<string, string>;
  expressionValues: Record<string, AttributeValue>;
}

const COMPARISONS: Record<string, string> = {
  eq: '=',
  ne: '<>',
  lt: '<',
  le: '<=',
  gt: '>',
  ge: '>=',
};

function join(parts: string[], word: string): string {
  const given = parts.filter(Boolean);
  return given.length > 1 ? `(${given.join(` ${word} `)})` : (given[0] ?? '');
}

/** A generated filter or condition input as a DynamoDB expression. */
export function toExpression(filter: Filter): Expression {
  const expressionNames: Expression['expressionNames'] = {};
  const expressionValues: Expression['expressionValues'] = {};

  function value(content: unknown): string {
    const placeholder = `:f${Object.keys(expressionValues).length}`;
    expressionValues[placeholder] = convertToAttr(content);
    return placeholder;
  }

  function test(path: string, operator: string, operand: unknown): string {
    if (operator in COMPARISONS) return `${path} ${COMPARISONS[operator]} ${value(operand)}`;
    switch (operator) {
      case 'between':
        return `${path} BETWEEN ${(operand as unknown[]).map(value).join(' AND ')}`;
      case 'contains':
        return `contains(${path}, ${value(operand)})`;
      case 'notContains':
        return `NOT contains(${path}, ${value(operand)})`;
      case 'beginsWith':
        return `begins_with(${path}, ${value(operand)})`;
      case 'attributeExists':
        return `attribute_${operand ? '' : 'not_'}exists(${path})`;
      case 'size':
        return tests(`size(${path})`, operand as Filter);
      default:
        throw new Error(`The local backend cannot filter by ${operator}.`);
    }
  }

  function tests(path: string, operators: Filter): string {
    return join(
      Object.entries(operators).map(([name, operand]) => test(path, name, operand)),
      'AND',
    );
  }

  function clause([key, content]: [string, unknown]): string {
    if (content === null || Object.keys(content as Filter).length === 0) return '';
    if (key === 'and' || key === 'or')
      return join(([content].flat() as Filter[]).map(walk), key.toUpperCase());
    if (key === 'not') return `(NOT ${walk(content as Filter)})`;
    expressionNames[`#${key}`] = key;
    return tests(`#${key}`, content as Filter);
  }

  function walk(part: Filter): string {
    return join(Object.entries(part).map(clause), 'AND');
  }

  return { expression: walk(filter), expressionNames, expressionValues };
}
